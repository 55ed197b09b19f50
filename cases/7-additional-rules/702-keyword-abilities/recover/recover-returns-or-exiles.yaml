format: 1
id: recover-returns-or-exiles
title: When a creature dies, a card with recover is returned if its cost is paid and exiled if not
rules:
  2026-04: ["702.59a"]
players:
  - {name: Alex, hand: [Shock], graveyard: [Sun's Bounty], battlefield: [Mountain, 2 Plains, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Sun's Bounty: {zone: hand}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Sun's Bounty: {zone: exile}}}
