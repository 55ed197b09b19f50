format: 1
name: "Anafenza, the Foremost"
mana_cost: "{W}{B}{G}"
colors: [white, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "4"
toughness: "4"
text: |-
  Whenever Anafenza attacks, put a +1/+1 counter on another target tapped creature you control.
  If a nontoken creature an opponent owns would die or a creature card not on the battlefield would be put into an opponent's graveyard, exile that card instead.
