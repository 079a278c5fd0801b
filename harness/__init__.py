"""What tests and tools both drive Goldpoint with: servers, players, browsers and referees."""
