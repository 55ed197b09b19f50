format: 1
name: See the Unwritten
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Sorcery]
keywords: [Ferocious]
text: |-
  Reveal the top eight cards of your library. You may put a creature card from among them onto the battlefield. Put the rest into your graveyard.
  Ferocious — If you control a creature with power 4 or greater, you may put two creature cards onto the battlefield instead of one.
