format: 1
name: Portent Tracker
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Satyr, Scout]
power: "1"
toughness: "1"
text: |-
  {T}: Untap target land.
  {T}: Choose target battle. If an opponent protects it, remove a defense counter from it. Otherwise, put a defense counter on it. Activate only as a sorcery.
