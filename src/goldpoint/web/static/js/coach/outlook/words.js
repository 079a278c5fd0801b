// What is said in What happens next.

export const TITLE = "What happens next";
export const CLOSE = "Close";
export const PLAYING_OUT = "Playing both out…";
export const TRY_AGAIN = "Try again";
export const PAUSE = "Pause";
export const PLAY = "Play";
export const AGAIN = "Again";
