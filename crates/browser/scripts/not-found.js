// A host shows this where it has no file. A game's address from a server that stood here before leads on to the game.

const [, site, game] = /^(.*?)(\/daily|\/play\/[^/]+)\/?$/.exec(location.pathname) ?? [];

if (game) location.replace(`${location.origin}${site}/#${game}${location.search}`);

export {};
