format: 1
id: bears-cannot-block-an-angel
title: Grizzly Bears can block Hill Giant but not Serra Angel
rules:
  2026-04: ["702.9b"]
players:
  - {name: Alex, battlefield: [Serra Angel, Hill Giant]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Serra Angel: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Serra Angel}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 16}}}
