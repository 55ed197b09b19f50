format: 1
id: oath-of-teferi-two-do-not-stack
title: Two of Oath of Teferi still allow only two loyalty activations in a turn
rules:
  2026-04: ["606.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Oath%20of%20Teferi
notes: From the ruling of 2018-04-27 on Oath of Teferi.
players:
  - name: Alex
    battlefield: [Mirror Gallery, 2 Oath of Teferi, Jace Beleren]
  - name: Bianca
steps:
  - {activate: Jace Beleren, by: Alex, ability: '+2'}
  - {resolve: all}
  - {activate: Jace Beleren, by: Alex, ability: '+2'}
  - {resolve: all}
  - {activate: Jace Beleren, by: Alex, ability: '+2', refused: true}
  - {expect: {cards: {Jace Beleren: {loyalty: 7}}}}
