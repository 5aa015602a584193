require("./core/index.js").loadAction().then(({ main }) => main());
