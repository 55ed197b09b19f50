format: 1
id: borrowed-creature-untaps-though-exerted
title: A creature exerted by the player who borrowed it untaps in its owner's untap step
rules:
  2026-04: ["701.43a"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  - name: Bianca
    battlefield: [Trueheart Twins]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Trueheart Twins]}
  - resolve: all
  - {attack: {Trueheart Twins: Bianca}, by: Alex, choices: [{by: Alex, accept: true}]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Trueheart Twins: {controller: Bianca, tapped: false}}}
