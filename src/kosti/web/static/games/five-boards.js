import "./_picked_sums.js";
