require("./core/index.js").loadAction().then(({ post }) => post());
