// The card's own words. What the coach says comes from the server.

export const MORE = "More";
export const LESS = "Less";
