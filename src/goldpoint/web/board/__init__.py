"""This package shows the board and the coach's card on every feature's pages."""
