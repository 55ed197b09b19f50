format: 1
id: winning-makes-opponents-lose-2014
title: In 2014 a multiplayer win is a loss for each opponent, which Lich's Mirror can replace
rules:
  2014-07: ["800.7"]
notes: >-
  Carissa loses. Bianca would lose too, so her Mirror gives her a new start, and Alex has not won.
  Today he simply wins.
game: {turn: Carissa, step: end}
players:
  - {name: Alex, life: 40, battlefield: [Felidar Sovereign]}
  - {name: Bianca, life: 5, battlefield: [Lich's Mirror]}
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: playing}
        Bianca: {status: playing, life: 20, hand: 7}
        Carissa: {status: lost}
