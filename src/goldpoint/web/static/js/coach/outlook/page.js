// This script runs "What happens next" on a page of its own.

import { find } from "../../runtime/dom.js";
import { connectPlayer } from "./player.js";

connectPlayer(find(".outlook"));
