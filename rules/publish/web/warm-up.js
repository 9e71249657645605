/** Plotly's first chart is by far its slowest, so draw one unseen while Python is starting. */
export async function warmUp(plotly) {
  const canvas = document.body.appendChild(document.createElement("div"));
  canvas.style.cssText = "position: fixed; top: 0; visibility: hidden";
  const data = [
    { type: "bar", x: ["a"], y: [1], text: ["a"], showlegend: true },
    { type: "heatmap", z: [[0, 1]] },
  ];
  const layout = { width: 300, height: 200, xaxis: { title: { text: "a" }, automargin: true } };
  await plotly.newPlot(canvas, data, layout, { displayModeBar: false, typesetMath: false });
  plotly.purge(canvas);
  canvas.remove();
}
