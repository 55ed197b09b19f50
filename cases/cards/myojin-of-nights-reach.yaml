format: 1
name: Myojin of Night's Reach
mana_cost: "{5}{B}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit]
power: "5"
toughness: "2"
text: |-
  Myojin of Night's Reach enters with a divinity counter on it if you cast it from your hand.
  Myojin of Night's Reach has indestructible as long as it has a divinity counter on it.
  Remove a divinity counter from Myojin of Night's Reach: Each opponent discards their hand.
