import "./parts.css";
import "./home.css";
import "./layout.css";
import "./notebook.css";
