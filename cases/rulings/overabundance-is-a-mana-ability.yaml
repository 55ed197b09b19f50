format: 1
id: overabundance-is-a-mana-ability
title: The mana and the damage of Overabundance come at once, without the stack
rules:
  2026-04: ["605.1b", "605.4a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Overabundance
notes: From the ruling of 2004-10-04 on Overabundance.
players:
  - name: Alex
    battlefield: [Overabundance, Forest]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {expect: {players: {Alex: {life: 19, mana: GG}}, game: {stack: 0}}}
