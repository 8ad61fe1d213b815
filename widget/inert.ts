// What `game-of-life-edge/widget` is in a Worker, which has no elements to register and on which Lit won't load.
export {};
