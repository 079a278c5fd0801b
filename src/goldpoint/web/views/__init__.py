"""Wire values and HTML fragments, made from the values of the layers below."""
