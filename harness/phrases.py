"""This module words lists for the recounts, which do not trust the product's own wording."""


def joined(items):
    items = list(map(str, items))
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
