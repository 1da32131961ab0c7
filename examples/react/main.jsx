import { mountTable } from 'golf-director/table';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Golf({ name, onChange }) {
  const box = useRef(null);
  useEffect(() => {
    const mounting = mountTable(box.current, { players: [name], cpus: 1 });
    mounting.then((table) => table.on('change', onChange));
    return () => mounting.then((table) => table.destroy());
  }, [name, onChange]);
  return <div ref={box} style={{ height: '80vh' }} />;
}

function App() {
  const [board, setBoard] = useState(null);
  return (
    <main>
      <Golf name="Ada" onChange={setBoard} />
      <p id="score">{board?.seats.map(({ name, figure }) => `${name}: ${figure}`).join(', ')}</p>
    </main>
  );
}

createRoot(document.querySelector('#root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
