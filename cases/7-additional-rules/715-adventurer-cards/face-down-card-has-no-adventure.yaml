format: 1
id: face-down-card-has-no-adventure
title: A face-down card in exile does not have an Adventure
rules:
  2026-04: ["715.2a"]
players:
  - name: Alex
    hand: [Rimrock Knight, Sentinel of Lost Lore]
    battlefield: [Gustha's Scepter, 3 Forest]
    exile: [Beanstalk Giant, Lovestruck Beast]
  - name: Bianca
steps:
  - {activate: Gustha's Scepter, by: Alex, ability: face down}
  - {resolve: all, choices: [{by: Alex, pick: [Rimrock Knight]}]}
  - {cast: Sentinel of Lost Lore, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, mode: [1]}
      - {by: Alex, pick: [Beanstalk Giant], offered: [Beanstalk Giant, Lovestruck Beast]}
  - expect: {players: {Alex: {hand: [Beanstalk Giant]}}}
