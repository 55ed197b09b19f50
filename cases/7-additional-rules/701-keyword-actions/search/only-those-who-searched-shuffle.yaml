format: 1
id: only-those-who-searched-shuffle
title: With Noble Benefactor a player who searches shuffles, and one who does not search does not
rules:
  2026-04: ["701.23a", "701.24a"]
players:
  - name: Alex
    battlefield: [Noble Benefactor, Mountain]
    hand: [Shock]
    library: [Hill Giant, Forest]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Noble Benefactor]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Bianca, accept: false}, {by: Alex, pick: [Hill Giant]}]}
  - expect: {players: {Alex: {hand: [Hill Giant], shuffled: true}, Bianca: {shuffled: false}}}
