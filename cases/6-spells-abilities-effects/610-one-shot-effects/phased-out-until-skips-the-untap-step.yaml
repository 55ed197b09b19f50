format: 1
id: phased-out-until-skips-the-untap-step
title: "A creature phased out by Oubliette stays out through its untap step, and returns when Oubliette leaves"
rules:
  2026-04: ["610.4", "610.4a"]
players:
  - name: Alex
    hand: [Oubliette]
    battlefield: [3 Swamp]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains, Grizzly Bears]
steps:
  - {cast: Oubliette, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {phased_out: true}}}
  - {cast: Disenchant, by: Bianca, targets: [Oubliette]}
  - resolve: top
  - expect: {cards: {Grizzly Bears: {phased_out: false}}, game: {stack: 0}}
    shows: ["610.4"]
