format: 1
id: precognition-field-normal-timing
title: Precognition Field does not let a sorcery be cast from the library in combat
rules:
  2026-04: ["117.1a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Precognition%20Field
notes: From the ruling of 2018-04-27 on Precognition Field.
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [Precognition Field, Mountain]
    library: [Lava Spike, 2 Plains]
  - name: Bianca
steps:
  - {cast: Lava Spike, by: Alex, targets: [Bianca], refused: true}
  - {advance: main-2}
  - {cast: Lava Spike, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 17}}}}
