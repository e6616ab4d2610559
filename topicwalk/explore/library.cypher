// topic-tree: Draw a topic with its categories, their entities, and documents about those.
MATCH (t:TwTopic {corpus: $corpus, number: $topic})-[reach:REACHES]->(e:TwEntity)
WHERE reach.rank <= 7 AND reach.share IS NOT NULL
OPTIONAL MATCH filed = (t)-[:WALKS_THROUGH]->(:TwCategory {title: reach.parent})<-[:IN_CATEGORY]-(e)
RETURN coalesce(filed, head([direct = (t)-[:REACHES]->(e) | direct])) AS branch, COLLECT {
  MATCH about = (e)<-[key:KEY_ENTITY {rank: 1}]-(d:TwDocument)
  WHERE d.corpus = $corpus AND d.topics[0] = t.number AND NOT (d)-[:COPY_OF]->()
  RETURN about ORDER BY d.topic_weights[0] * key.weight DESC, d.id LIMIT 2
} AS documents ORDER BY reach.rank;

// topic-taxonomy: Draw a topic's whole tree, with the names beside it.
MATCH own = (:TwTopic {corpus: $corpus, number: $topic})-[stop:WALKS_THROUGH|REACHES]->(n)
WHERE stop.share IS NOT NULL
OPTIONAL MATCH step = (n)-[:IN_CATEGORY|SUBCATEGORY_OF]->{1,2}(:TwCategory {title: stop.parent})
WITH own, step ORDER BY length(step)
WITH own, head(collect(step)) AS shortest
RETURN coalesce(shortest, own) AS step;

// theme-graph: Draw the themes with their topics.
MATCH part = (:TwTheme {corpus: $corpus})<-[:PART_OF]-(:TwTopic)
RETURN part;

// themes: What is in the corpus, broadly?
MATCH (h:TwTheme {corpus: $corpus})<-[:PART_OF]-(t:TwTopic)
WITH h, t ORDER BY t.documents DESC, t.number
RETURN h.number AS theme, h.label AS label, h.weight AS weight, sum(t.documents) AS main_documents,
  collect({topic: t.number, label: t.label, main_documents: t.documents}) AS topics
ORDER BY theme;

// topics: What is in the corpus?
MATCH (t:TwTopic {corpus: $corpus})
RETURN t.number AS topic, t.label AS label, t.weight AS weight, t.words[..8] AS words,
  head([(t)-[:PART_OF]->(h) | h.label]) AS theme_label
ORDER BY topic;

// topic-entities: Which entities mark a topic?
MATCH (:TwTopic {corpus: $corpus, number: $topic})-[r:REACHES]->(e:TwEntity)
RETURN r.rank AS rank, e.title AS entity, e.kind AS kind, r.weight AS weight, r.parent AS category,
  r.share AS share
ORDER BY rank;

// topic-categories: Which categories does a topic walk through? Those of its tree come first.
MATCH (:TwTopic {corpus: $corpus, number: $topic})-[w:WALKS_THROUGH]->(c:TwCategory)
RETURN c.title AS category, w.weight AS weight, w.parent AS parent, w.share AS share
ORDER BY coalesce(share, 0) DESC, weight DESC, category LIMIT 25;

// topic-people: Which people are a topic's documents about?
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(:TwDocument)
      -[key:KEY_ENTITY]->(e:TwEntity)
WHERE share.weight >= 0.25
WITH e, count(*) AS documents, sum(share.weight * key.weight) AS weight
WHERE e.kind = 'person' AND e.proper > 0.5
RETURN e.title AS entity, documents, weight
ORDER BY documents > 1 DESC, weight DESC, entity LIMIT 20;

// typical-documents: Which documents of a topic should I read first?
MATCH (t:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE NOT (d)-[:COPY_OF]->()
WITH t, d, share.weight AS weight ORDER BY weight DESC, d.id LIMIT 100
WITH d, weight, [(d)-[key:KEY_ENTITY]->(:TwEntity)<-[:REACHES]-(t) | key.weight] AS shared
RETURN d.id AS id, d.title AS title, d.date AS date, weight
ORDER BY weight * reduce(sum = 1.0, part IN shared | sum + part) DESC, id LIMIT 10;

// neighbouring-topics: Which topics share documents with a topic?
MATCH (t:TwTopic {corpus: $corpus, number: $topic})<-[own:HAS_TOPIC]-(:TwDocument)
      -[other:HAS_TOPIC]->(n:TwTopic)
WITH n, count(*) AS documents, sum(own.weight * other.weight) AS overlap
RETURN n.number AS topic, n.label AS label, documents
ORDER BY overlap / sqrt(n.weight) DESC, topic LIMIT 5;

// topic-by-month: When was a topic written about?
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE d.date IS :: DATE NOT NULL
RETURN date.truncate('month', d.date) AS month, count(*) AS documents, sum(share.weight) AS weight
ORDER BY month;

// bridging-entities: Which entities mark several topics?
MATCH (t:TwTopic {corpus: $corpus})-[r:REACHES]->(e:TwEntity) WHERE r.rank <= 10
WITH e, t ORDER BY t.number
WITH e, collect(t.number) AS topics WHERE size(topics) > 1
RETURN e.title AS entity, topics ORDER BY size(topics) DESC, entity LIMIT 20;

// entity-documents: Which documents are most about an entity?
MATCH (:TwEntity {title: $entity})<-[key:KEY_ENTITY]-(d:TwDocument)
WHERE d.corpus = $corpus AND NOT (d)-[:COPY_OF]->()
WITH d, key.weight AS weight ORDER BY weight DESC, d.id LIMIT 10
RETURN d.id AS id, d.title AS title, d.date AS date, weight;

// entity-topics: In which topics does an entity come up?
MATCH (:TwEntity {title: $entity})<-[:MENTIONS]-(:TwDocument)-[share:HAS_TOPIC]->(t:TwTopic)
WITH t, count(*) AS documents, sum(share.weight) AS weight WHERE t.corpus = $corpus
RETURN t.number AS topic, t.label AS label, documents, weight
ORDER BY weight DESC, topic LIMIT 10;

// companions: Who and what shares the stage with an entity?
MATCH (e:TwEntity {title: $entity})<-[:MENTIONS]-(d:TwDocument) WHERE d.corpus = $corpus
WITH e, d, d.key_entities AS keys
WITH e, d, [i IN range(0, size(keys)) WHERE keys[i] = $entity | d.key_entity_weights[i]] AS own
WITH e, d, coalesce(own[0], 0.01) AS prominence
MATCH (d)-[key:KEY_ENTITY]->(other:TwEntity) WHERE other <> e
WITH other, count(*) AS documents, sum(prominence * key.weight) AS weight
RETURN other.title AS entity, documents, weight ORDER BY weight DESC, entity LIMIT 15;

// entity-by-month: When was an entity mentioned?
MATCH (:TwEntity {title: $entity})<-[m:MENTIONS]-(d:TwDocument)
WHERE d.corpus = $corpus AND d.date IS :: DATE NOT NULL
RETURN date.truncate('month', d.date) AS month, count(*) AS documents, sum(m.count) AS mentions
ORDER BY month;

// together: Which documents mention two entities?
MATCH (:TwEntity {title: $entity})<-[a:MENTIONS]-(d:TwDocument)
      -[b:MENTIONS]->(:TwEntity {title: $other})
WHERE d.corpus = $corpus AND NOT (d)-[:COPY_OF]->()
RETURN d.id AS id, d.title AS title, d.date AS date, [a.count, b.count] AS mentions
ORDER BY a.count * b.count DESC, id LIMIT 20;

// entity-names: By which names does an entity go?
MATCH (:TwEntity {title: $entity})<-[r:REFERS_TO]-(n:TwName)
RETURN n.text AS name, r.count AS links ORDER BY links DESC, name LIMIT 20;

// category-documents: Which documents are about something in a category, or two levels below?
MATCH (:TwCategory {title: $category})<-[:SUBCATEGORY_OF*0..2]-()<-[:IN_CATEGORY]-(e:TwEntity)
WITH DISTINCT e
MATCH (e)<-[key:KEY_ENTITY]-(d:TwDocument) WHERE d.corpus = $corpus AND NOT (d)-[:COPY_OF]->()
WITH d, collect(e) AS found, sum(key.weight) AS weight ORDER BY weight DESC, d.id LIMIT 20
RETURN d.id AS id, d.title AS title, [e IN found | e.title] AS entities, weight;

// category-topics: Which topics walk through a category?
MATCH (t:TwTopic {corpus: $corpus})-[w:WALKS_THROUGH]->(:TwCategory {title: $category})
RETURN t.number AS topic, t.label AS label, w.weight AS weight ORDER BY weight DESC, topic;

// concept-topics: Which topics reach instances of a concept?
MATCH (t:TwTopic {corpus: $corpus})-[r:REACHES]->(e:TwEntity)-[:IS_A]->(:TwConcept {name: $concept})
WITH t, r, e ORDER BY r.rank
RETURN t.number AS topic, t.label AS label, collect(e.title)[..5] AS entities, sum(r.weight) AS weight
ORDER BY weight DESC, topic LIMIT 10;

// document-graph: Draw a document with its topics, its key entities and their categories.
MATCH own = (d:TwDocument {corpus: $corpus, id: $document})-[:HAS_TOPIC|KEY_ENTITY]->(n:TwTopic|TwEntity)
RETURN own, COLLECT {
  MATCH filed = (n)-[:IN_CATEGORY]->(c:TwCategory)
  WHERE EXISTS { (c)<-[:WALKS_THROUGH]-(:TwTopic)<-[:HAS_TOPIC]-(d) }
  RETURN filed ORDER BY c.title LIMIT 2
} AS categories;

// related-documents: Which documents have the same key entities as a document?
MATCH (:TwDocument {corpus: $corpus, id: $document})-[own:KEY_ENTITY]->(e:TwEntity)
      <-[other:KEY_ENTITY]-(d:TwDocument)
WHERE d.corpus = $corpus AND NOT (d)-[:COPY_OF]->()
WITH d, collect(e) AS shared, sum(sqrt(own.weight * other.weight)) AS weight
ORDER BY weight DESC, d.id LIMIT 10
RETURN d.id AS id, d.title AS title, [e IN shared | e.title] AS entities, weight;

// copies: Which documents are copies or near copies of a document?
MATCH (given:TwDocument {corpus: $corpus, id: $document})
MATCH (given)-[:COPY_OF*0..1]->(original:TwDocument)
WHERE NOT (original)-[:COPY_OF]->()
MATCH (original)<-[:COPY_OF*0..1]-(d:TwDocument)
RETURN d.id AS id, d.title AS title, d.date AS date, d = original AS original
ORDER BY original DESC, date, id;
