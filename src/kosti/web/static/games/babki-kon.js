import "./_babki_aim.js";
