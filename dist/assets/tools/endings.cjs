"use strict";
const ENOUGH = 8;
const { stringify } = JSON;
const keyOf = ({ site, turn, key = "" }) => `${site} ${turn} ${key}`;
class Endings {
    first = new Map();
    add(input, { end, steps, reached }) {
        const endings = this.first.get(keyOf(input)) ?? [];
        if (input.isTentative && endings.length < ENOUGH)
            this.first.set(keyOf(input), [...endings, stringify([end, steps, reached])]);
    }
    isIdle(input) {
        const endings = this.first.get(keyOf(input)) ?? [];
        return input.isTentative === true && endings.length === ENOUGH && new Set(endings).size === 1;
    }
}
module.exports = Endings;
