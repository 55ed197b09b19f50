format: 1
id: suspend-gives-haste-to-that-creature-spell-alone
title: Suspend gives haste to the creature that it casts, and not to another creature spell on the stack
rules:
  2026-04: ["702.62a"]
players:
  - name: Alex
    hand: [Grizzly Bears, Fury Charm]
    battlefield: [2 Forest, 2 Mountain]
    exile: [{card: Durkwood Baloth, counters: {time: 2}}]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {cast: Fury Charm, by: Alex, modes: [3], targets: [Durkwood Baloth]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Durkwood Baloth}
  - expect: {cards: {Durkwood Baloth: {keywords: [haste]}, Grizzly Bears: {zone: battlefield, keywords: []}}}
