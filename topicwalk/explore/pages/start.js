// Neo4j Browser reads its login, style and settings from local storage. They arrive here in the
// address's fragment, which is never sent to a server.
async function start() {
  const { login, stored } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  history.replaceState(null, "", location.pathname);
  // Any site can link to this page, so it heeds only those who know the password.
  const answer = await fetch("/db/neo4j/query/v2", {
    method: "POST",
    credentials: "omit",
    headers: { Authorization: `Basic ${btoa(login)}`, "Content-Type": "application/json" },
    body: JSON.stringify({ statement: "RETURN 1" }),
  });
  if (!answer.ok) throw new Error("The password was refused.");
  for (const [name, value] of Object.entries(stored)) {
    const before = JSON.parse(localStorage.getItem(`neo4j.${name}`));
    localStorage.setItem(`neo4j.${name}`, JSON.stringify({ ...before, ...value }));
  }
  location.replace("../");
}

start().catch(() => {
  document.getElementById("message").textContent = "Cannot log in. Run: topicwalk browser";
});
