"""A stand-in for a translation, which shows what has come from the catalogue."""

from goldpoint.words import sources
from goldpoint.words.language import Language


class Marked(Language):
    """A language's numbers and lists, with the English of each message between « and »."""

    def wording(self, key):
        english = sources.templates()[key]
        if isinstance(english, str):
            return f"«{english}»"
        return {form: f"«{text}»" for form, text in english.items()}
