format: 1
id: naban-sees-granted-type
title: Naban, Dean of Iteration doubles a trigger for a creature that is a Wizard only through Leyline of Transformation
rules:
  2026-04: ["603.2d", "603.6b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Naban%2C%20Dean%20of%20Iteration
notes: From the ruling of 2018-04-27 on Naban, Dean of Iteration.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: ['Naban, Dean of Iteration', {card: Leyline of Transformation, chosen: {type: Wizard}}, Soul Warden, 2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 22}}}}
