format: 1
id: trigger-from-a-cost-waits-until-the-spell-is-cast
title: An ability that triggers while a cost is paid goes on the stack above the spell, before anyone gets priority
rules:
  2026-04: ["117.2a", "113.3c"]
players:
  - name: Alex
    hand: [Village Rites]
    battlefield: [Swamp, Doomed Dissenter]
  - name: Bianca
steps:
  - cast: Village Rites
    by: Alex
    choices:
      - {by: Alex, pick: [Doomed Dissenter], if_asked: true}
  - expect:
      game: {stack: [Doomed Dissenter, Village Rites], priority: Alex}
      count: [{token: Zombie, is: 0}]
  - resolve: top
  - expect: {cards: {Village Rites: {zone: stack}}, count: [{token: Zombie, is: 1}]}
