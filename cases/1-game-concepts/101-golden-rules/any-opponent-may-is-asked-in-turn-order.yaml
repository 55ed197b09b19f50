format: 1
id: any-opponent-may-is-asked-in-turn-order
title: The opponents answer Desecration Demon in turn order, each knowing what those before did
rules:
  2026-04: ["101.4"]
notes: Bianca comes first, so her creature is gone by the time that Carissa decides.
players:
  - name: Alex
    battlefield: [Desecration Demon]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Hill Giant]
steps:
  - advance: begin-combat
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Grizzly Bears], if_asked: true}, {by: Carissa, accept: false, expect: {cards: {Grizzly Bears: {zone: graveyard}}}}]}
  - expect: {cards: {Desecration Demon: {tapped: true}}}
