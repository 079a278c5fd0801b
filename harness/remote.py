"""An evaluator over an engine, for tests that ask the engine directly."""

from functools import partial


class RemoteEvaluator:
    """Submits each call of an evaluator's method as a task, and waits for it."""

    def __init__(self, submit):
        self.submit = submit

    def __getattr__(self, method):
        def call(*arguments, **keywords):
            return self.submit(partial(_call, method, arguments, keywords)).result()

        return call


def _call(method, arguments, keywords, evaluator):
    return getattr(evaluator, method)(*arguments, **keywords)
