format: 1
name: Mizzix's Mastery
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Overload]
text: |-
  Exile target card that's an instant or sorcery from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost. Exile Mizzix's Mastery.
  Overload {5}{R}{R}{R}
