format: 1
id: any-opponent-may-is-asked-in-turn-order
title: The opponents answer Desecration Demon in turn order
rules:
  2026-04: ["101.4"]
notes: Bianca comes first, so Carissa still has her creature when Bianca decides.
players:
  - name: Alex
    battlefield: [Desecration Demon]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Hill Giant]
steps:
  - advance: begin-combat
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true, expect: {cards: {Hill Giant: {zone: battlefield}}}}
      - {by: Bianca, pick: [Grizzly Bears], if_asked: true, expect: {cards: {Hill Giant: {zone: battlefield}}}}
      - {by: Carissa, accept: true, if_asked: true}
      - {by: Carissa, pick: [Hill Giant], if_asked: true}
  - expect: {cards: {Desecration Demon: {tapped: true, counters: {+1/+1: 1}}, Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}
