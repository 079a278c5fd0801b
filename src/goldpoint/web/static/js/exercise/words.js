// The page's own words. The exercise's come from the server.

export const CHOOSE = "Choose your answer.";
export const NEXT = "Next";
export const TRY_AGAIN = "Try again";
