"""Learn backgammon by playing, with a coach that says why.

The public interface is the command line and the HTTP API; these modules are internal.
"""
