format: 1
id: first-striker-kills-its-blocker-unhurt
title: White Knight kills its blocker before that can strike back
rules:
  2026-04: ["702.7b"]
players:
  - {name: Alex, battlefield: [White Knight]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {White Knight: Bianca}, by: Alex}
  - {block: {Grizzly Bears: White Knight}, by: Bianca}
  - advance: end-combat
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, White Knight: {damage: 0}}}
