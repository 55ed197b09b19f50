format: 1
id: mind-control-stolen-out-of-range
title: Mind Control falls off when a newer control effect takes its creature out of range
rules:
  2014-07: ["801.8"]
  2026-04: ["801.8"]
notes: >-
  Alex's Mind Control holds Dana's Griffin. Dana borrows it back, which is still in his range, and Eli
  then takes it from her, which is not. Once both loans end it is Dana's, not Alex's.
game: {range: 1, turn: Dana}
players:
  - name: Alex
    battlefield: [{card: Mind Control, attached_to: Assault Griffin}]
  - name: Dana
    hand: [Act of Treason]
    battlefield: [3 Mountain, Assault Griffin]
  - {name: Eli, hand: [Ray of Command], battlefield: [4 Island]}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: Act of Treason
    by: Dana
    targets: [Assault Griffin]
  - resolve: all
  - expect:
      cards:
        Assault Griffin: {controller: Dana}
        Mind Control: {zone: battlefield}
  - cast: Ray of Command
    by: Eli
    targets: [Assault Griffin]
  - resolve: all
  - expect:
      cards:
        Assault Griffin: {controller: Eli}
        Mind Control: {zone: graveyard}
  - advance: {turn: Eli, step: upkeep}
  - expect:
      cards:
        Assault Griffin: {controller: Dana}
