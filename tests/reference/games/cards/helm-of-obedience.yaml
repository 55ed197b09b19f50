format: 1
name: Helm of Obedience
mana_cost: "{4}"
types: [Artifact]
keywords: [Mill]
text: |-
  {X}, {T}: Target opponent mills a card, then repeats this process until a creature card or X cards have been put into their graveyard this way, whichever comes first. If one or more creature cards were put into that graveyard this way, sacrifice this artifact and put one of them onto the battlefield under your control. X can't be 0.
