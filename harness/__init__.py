"""Tests and tools both drive Goldpoint with these servers, players, browsers and referees."""
