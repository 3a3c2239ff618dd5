// A review, or the fairness of rules, as the work on it goes on.

import { follow } from "./solving.js";

const solving = document.getElementById("solving");
if (solving) follow(location.href, solving.dataset.offline);
