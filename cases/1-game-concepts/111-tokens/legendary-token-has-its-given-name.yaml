format: 1
id: legendary-token-has-its-given-name
title: Minsc's token is a legendary Hamster named just Boo
rules:
  2026-04: ["111.9", "111.4"]
examples: ["111.4-2"]
players:
  - name: Alex
    hand: ["Minsc, Beloved Ranger"]
    battlefield: [Mountain, Forest, Plains]
  - name: Bianca
steps:
  - {cast: "Minsc, Beloved Ranger", by: Alex}
  - resolve: all
  - expect: {count: [{token: Hamster, name: Boo, supertypes: [Legendary], subtypes: [Hamster], is: 1}]}
