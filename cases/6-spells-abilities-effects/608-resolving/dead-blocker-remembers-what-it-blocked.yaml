format: 1
id: dead-blocker-remembers-what-it-blocked
title: Abu Ja'far destroys the creature that it was blocking when it died, and no other attacker
rules:
  2026-04: ["608.2h"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Abu Ja'far]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Abu Ja'far: Hill Giant}, by: Bianca}
  - advance: end-combat
  - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
