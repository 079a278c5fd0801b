"""This module wraps an engine as an evaluator, for tests that ask the engine directly."""

from functools import partial


class RemoteEvaluator:
    """This evaluator submits each call of a method as a task, and waits for the result."""

    def __init__(self, submit):
        self.submit = submit

    def __getattr__(self, method):
        def call(*arguments, **keywords):
            return self.submit(partial(_call, method, arguments, keywords)).result()

        return call


def _call(method, arguments, keywords, evaluator):
    return getattr(evaluator, method)(*arguments, **keywords)
