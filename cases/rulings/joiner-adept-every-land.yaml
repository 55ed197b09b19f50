format: 1
id: joiner-adept-every-land
title: Joiner Adept lets each of its controller's lands make any colour
rules:
  2026-04: ["613.1f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Joiner%20Adept
notes: From the ruling of 2004-12-01 on Joiner Adept.
players:
  - name: Alex
    battlefield: [Joiner Adept, Forest, Wastes]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex, mana: U}
  - {tap_for_mana: Wastes, by: Alex, mana: R}
  - {expect: {players: {Alex: {mana: UR}}}}
