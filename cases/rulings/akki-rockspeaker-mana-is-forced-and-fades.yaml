format: 1
id: akki-rockspeaker-mana-is-forced-and-fades
title: The mana from Akki Rockspeaker is added without a choice and is gone in the next phase
rules:
  2026-04: ["106.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Akki%20Rockspeaker
notes: From the ruling of 2011-01-25 on Akki Rockspeaker.
players:
  - name: Alex
    hand: [Akki Rockspeaker]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Akki Rockspeaker, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {mana: R}}}}
  - {advance: begin-combat}
  - {expect: {players: {Alex: {mana: '', life: 20}}}}
