"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Probed files find the recorder through this function, which Node has from 20.16.
Object.assign(process, { getBuiltinModule: require });
