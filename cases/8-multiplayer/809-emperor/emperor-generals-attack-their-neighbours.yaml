format: 1
id: emperor-generals-attack-their-neighbours
title: In Emperor a general attacks the opponent beside them, on either side, and the emperor can't attack one who is two seats away
rules:
  2026-04: ["809.3c"]
game: {variant: emperor, teams: [[Alex, Bianca, Carissa], [Dan, Eve, Finn]]}
players:
  - {name: Alex, battlefield: [Grizzly Bears]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
  - {name: Carissa, battlefield: [Craw Wurm]}
  - {name: Dan}
  - {name: Eve}
  - {name: Finn}
steps:
  - {attack: {Alex's Grizzly Bears: Finn}, by: Alex}
  - advance: main-2
  - expect: {players: {Finn: {life: 18}}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Bianca's Grizzly Bears: Dan}, by: Bianca, refused: true}
  - advance: {turn: Carissa, step: main-1}
  - {attack: {Craw Wurm: Dan}, by: Carissa}
  - advance: main-2
  - expect: {players: {Dan: {life: 14}}}
